"""A match in progress, with no screen: forms, throws, and what each viewer sees."""
