"""The Sushi Go family: three editions over one model of hands, dishes and rounds."""
