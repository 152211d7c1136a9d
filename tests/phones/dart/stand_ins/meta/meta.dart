// The generated code imports this package, and uses nothing in it.
