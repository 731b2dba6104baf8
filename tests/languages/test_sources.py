"""English that was never marked, found in the sources, for the branches that no sweep reaches."""

import ast
import re

from jinja2 import Environment, nodes

from scorepad import errors
from tests.languages.pseudo import english_in
from tests.languages.reader import Reading
from tools.translate import CHECKOUT, KEYWORDS

# Only the command line, or whoever runs the server, reads what these refuse.
FOR_OPERATORS = (
    "scorepad/cli.py",
    *(f"scorepad/pocket/{name}.py" for name in ("npm", "site")),
    "scorepad/server/listening.py",
    *(f"scorepad/store/{name}.py" for name in ("copies", "database", "sqlite")),
    "scoring/translating.py",  # a language that we do not have
)
NOT_SHOWN = {
    "Backspace",
    "Enter",
    "Escape",
    "MESSAGE",
    "post",
    "take over",
    "no connection",
    "not all",
}
TOKEN = re.compile(
    r"""(?P<comment> //.* | /\*[\s\S]*?\*/ )
    | (?P<string> "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | `(?:\\.|\$\{[^}]*\}|[^`\\])*` )
    | (?<=[( !]) /(?![ =]) (?:\\.|\[.*?\]|[^/\n])+ /  # a regular expression
    | \w+ | \S""",
    re.VERBOSE,
)


def sources(folder, kind):
    for path in sorted((CHECKOUT / folder).rglob(f"*.{kind}")):
        yield path.relative_to(CHECKOUT).as_posix(), path.read_text(encoding="utf-8")


def is_sentence(text):
    """Names in code are lower case and have no spaces, but for lists of classes and selectors."""
    text = "" if text in NOT_SHOWN else re.sub(r"<.*?(>|$)", "", text)
    if re.search(r"(?<![\w-])[A-Z][a-z]+(?![\w-])", text):
        return bool(english_in(text))
    runs = re.findall(r"(?<![\w.#-])[a-z]+(?: [a-z]+)+\b", text)
    return any(set(run.split()) - STYLED for run in runs)


STYLED = {word for _, css in sources("static", "css") for word in re.findall(r"\.([a-z]+)", css)}
STYLED |= {"auto", "button", "form", "main"}


def missing(function, texts, given):
    counted = {"num"} if function in ("say_n", "say_n_as", "sayN", "ngettext") else set()
    return set(re.findall(r"%\((\w+)\)s", " ".join(texts))) - set(given) - counted


def in_python(source):
    refusals = {"InvalidGame", "TwoPeople", "ValidationError", "StopValidation", "flash"}
    refusals |= {name for name in vars(errors) if name[0].isupper()}

    def literals(node):
        """Those that make up its value, and not those that it only looks something up by."""
        match node:
            case ast.Constant(str(text)):
                yield from filter(english_in, [text])
            case ast.JoinedStr() | ast.Call(ast.Attribute(attr="format" | "join")):
                yield ast.unparse(node)
            case ast.BinOp(first, _, second) | ast.IfExp(_, first, second):
                yield from [*literals(first), *literals(second)]

    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in refusals and call.args:
            yield from ((call.lineno, text) for text in literals(call.args[0]))
        given = [argument.arg for argument in call.keywords]
        if isinstance(call.func, ast.Name) and name in KEYWORDS and all(given):
            texts = [text.value for text in call.args[: len(KEYWORDS[name] or [1])]]
            yield from ((call.lineno, wrong) for wrong in missing(name, texts, given))


def in_template(source):
    environment = Environment(extensions=["jinja2.ext.i18n"], autoescape=True)
    environment.newstyle_gettext = True
    tree, marked = environment.parse(source), []
    markup = " ".join(data.data for data in tree.find_all(nodes.TemplateData))
    # Blocks and macros also write attributes alone, and a tag's name may be computed.
    markup = re.sub(r'data-\w+(="[^"]*")?', "", markup).replace("< ", "<a ")
    yield from (("markup", text) for text in {*Reading(markup).english} - NOT_SHOWN)
    marked += [id(operand.expr) for operand in tree.find_all(nodes.Operand)]  # only compared
    for call in tree.find_all(nodes.Call):
        if (name := getattr(call.node, "name", None)) in KEYWORDS:
            texts = call.args[: 2 if KEYWORDS[name] else 1]
            marked += map(id, texts)
            if not all(isinstance(text, nodes.Const) for text in texts):
                yield call.lineno, "not written out"
            elif not call.dyn_kwargs:
                given = [argument.key for argument in call.kwargs]
                wrong = missing(name, [text.value for text in texts], given)
                yield from ((call.lineno, argument) for argument in wrong)
    for constant in tree.find_all(nodes.Const):
        text = constant.value
        if isinstance(text, str) and id(constant) not in marked and is_sentence(text):
            yield constant.lineno, text


def in_script(source):
    tokens = [token for token in TOKEN.finditer(source) if not token["comment"]]
    values, marked = [token[0] for token in tokens], set()

    def items(opening):
        """Where each item of the brackets that open here begins."""
        depth = 0
        for index in range(opening, len(values)):
            depth += (values[index] in ("(", "[", "{")) - (values[index] in (")", "]", "}"))
            if not depth:
                return
            is_next = depth == 1 and (index == opening or values[index] == ",")
            if is_next and values[index + 1] not in (")", "}"):
                yield index + 1

    def keys(at):
        """Of an object, or of the one that this name stands for."""
        if values[at] != "{":
            made = max(
                start for start in range(at) if values[start : start + 2] == [values[at], "="]
            )
            at = values.index("{", made)
        return {values[key] for key in items(at)}

    for index, token in enumerate(tokens):
        line = source.count("\n", 0, token.start()) + 1
        if token[0] in KEYWORDS and values[index + 1] == "(":
            arguments = list(items(index + 1))
            texts = arguments[: 2 if KEYWORDS[token[0]] else 1]
            marked.update(texts)
            given = [
                key for at in arguments[len(texts) + (token[0] == "sayN") :] for key in keys(at)
            ]
            yield from (
                (line, name) for name in missing(token[0], [values[at] for at in texts], given)
            )
        elif token["string"] and index not in marked:
            text = re.sub(r"\$\{[^}]*\}", "0", token[0][1:-1])
            if is_sentence(text) and not values[index - 2].endswith("Error"):
                yield line, token[0]


def faults(check, *found):
    return [(path, *fault) for files in found for path, text in files for fault in check(text)]


def test_python():
    found = faults(in_python, sources("scoring", "py"), sources("scorepad", "py"))
    assert [fault for fault in found if not fault[0].startswith(FOR_OPERATORS)] == []


def test_templates():
    assert faults(in_template, sources("templates", "html")) == []


def test_scripts():
    assert faults(in_script, sources("static/js", "js")) == []


def test_styles():
    for path, css in sources("static", "css"):
        assert not english_in(" ".join(re.findall(r'(?<!-)content: "(.*?)"', css))), path


def test_the_checks_find_each_kind_of_fault():
    planted = {
        in_python: [
            'raise Refusal("No.")',
            'raise errors.Conflict(f"{name} {told}")',
            'raise InvalidGame(say("No.") if x else "Never.")',
            'say("%(name)s won.", nam=name)',
        ],
        in_template: [
            "<p>{% if x %}points{% endif %}</p>",
            '<a title="{{ name }} wins"></a>',
            '{{ ui.post(url, "Delete") }}',
            '{{ _("%(name)s won.") }}',
            "{{ _(text) }}",
        ],
        in_script: [
            'toast("Saved")',
            "toast(`${name} sits out`)",
            'say("%(name)s won.", { nam })',
            'const all = { name }; sayN("%(num)s %(dish)s", "%(num)s %(dish)s", 2, all)',
        ],
    }
    assert [code for check, codes in planted.items() for code in codes if not [*check(code)]] == []
