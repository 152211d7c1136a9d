// As much of the package as the generated code uses, so that the test needs no Dart registry.

class DeepCollectionEquality {
  const DeepCollectionEquality();
  bool equals(Object? one, Object? other) => throw UnimplementedError();
}
