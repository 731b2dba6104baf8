"""All that the card games say. The rules pick a sentence and give its numbers."""
