"""WTForms turn what was typed into parts of a document. `scoring` then judges those."""
