"""The recipes that rebuild what the package ships."""
