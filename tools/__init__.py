"""For developing Sushi Score. Not part of the wheel."""
