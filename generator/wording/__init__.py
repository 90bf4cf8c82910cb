"""Every sentence and label that is printed. Messages, as data, are in `messages/`."""
