// As much of the package as the generated code uses, so that the test needs no Dart registry.

class DateFormat {
  DateFormat(String pattern);
  String format(DateTime date) => date.toIso8601String().substring(0, 10);
}
