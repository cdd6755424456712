"""What a page may ask: the operations, with their requests and their replies."""
