- id: beatls
  name: beatls
  description: Check the rhythm of English prose
  entry: beatls check --force-exclude
  language: python
  files: (?i)\.(md|markdown|mdx|txt)$
  require_serial: true
