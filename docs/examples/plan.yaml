plan:
  - heading: The shop
    fields: [store, city, opened, manager]
  - heading: Trading
    sentences:
      - fields: [monthly sales, sales growth]
      - fields: [best seller]
      - keywords: [provisional]
        sentence_length: 5
