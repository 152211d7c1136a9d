"""marshmallow's own complaints about a field, as faults with codes."""

from trunkline_engine.errors import Fault, not_one_of

NOT_AN_OBJECT = Fault("not_an_object", "Must be an object.")
NOT_A_TIME = Fault("not_a_time", "Must be a time with its zone, such as 2027-01-31T19:00:00+01:00.")

# marshmallow hands these back as plain text, so they are known by that.
_BY_TEXT: dict[str, Fault] = {
    fault: fault
    for fault in (
        NOT_AN_OBJECT,
        NOT_A_TIME,
        Fault("missing", "Missing data for required field."),
        Fault("null", "Field may not be null."),
        Fault("not_text", "Not a valid string."),
        Fault("not_text", "Not a valid utf-8 string."),
        Fault("not_whole", "Not a valid integer."),
        Fault("not_a_number", "Not a valid number."),
        Fault("not_a_number", "Special numeric values (nan or infinity) are not permitted."),
        Fault("not_a_number", "Number too large."),
        Fault("not_a_boolean", "Not a valid boolean."),
        Fault("not_a_list", "Not a valid list."),
        Fault("not_an_object", "Not a valid mapping type."),
        Fault("not_an_object", "Invalid type."),
        Fault("not_a_time", "Not a valid datetime."),
        Fault("not_a_time", "Not a valid aware datetime."),
    )
}
_ONE_OF = "Must be one of: "


def as_fault(complaint: str) -> Fault:
    if isinstance(complaint, Fault):
        return complaint
    if complaint.startswith(_ONE_OF):
        return not_one_of(complaint.removeprefix(_ONE_OF).removesuffix(".").split(", "))
    return _BY_TEXT.get(complaint) or Fault("invalid", "Invalid value.").in_english_as(complaint)
