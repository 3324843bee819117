"""The pages that only a class has."""
