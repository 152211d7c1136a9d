from hypothesis import strategies as st

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=40),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


def spoiled(value):
    """The value with any one part of it replaced."""
    if not value or not isinstance(value, dict | list):
        return ANY_JSON

    def with_part(place, new):
        copy = value.copy()
        copy[place] = new
        return copy

    places = st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))
    deeper = places.flatmap(lambda at: spoiled(value[at]).map(lambda new: with_part(at, new)))
    return st.integers(0, 4).flatmap(lambda roll: ANY_JSON if roll == 4 else deeper)
