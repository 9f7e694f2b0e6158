"""The language server. Only this package knows pygls, lsprotocol and position encodings."""
