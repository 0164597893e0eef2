// Descriptions, cards and sheets.
