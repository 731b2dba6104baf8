"""The forms that name players and tables."""

from wtforms import BooleanField, FieldList, HiddenField, SelectField, StringField
from wtforms.validators import DataRequired

from scorepad.web.forms.base import PageForm
from scorepad.web.forms.setup import MOST_PLAYERS


class NameForm(PageForm):
    name = StringField("Name")


class PlayersForm(NameForm):
    """`name` is a new player's."""

    names = FieldList(StringField("Name"), max_entries=MOST_PLAYERS)
    was = FieldList(HiddenField(), max_entries=MOST_PLAYERS)

    def renamed(self) -> dict[str, str]:
        """Only what was edited here, so that another phone's renaming is not undone."""
        pairs = zip(self.was.data, self.names.data, strict=False)
        return {old: new or "" for old, new in pairs if new != old}


class MergeForm(PageForm):
    wrong = SelectField("This name", validate_choice=False, validators=[DataRequired("pick one.")])
    right = StringField("is really", [DataRequired("type the right name.")])


class EraseForm(PageForm):
    sure = BooleanField("Erase every game for good", [DataRequired("tick this box to confirm.")])
