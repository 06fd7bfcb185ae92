import pytest

from components.model import parsing


@pytest.mark.parametrize(
    "text",
    [
        "0.9, 0.05, 0.05",
        ".9 .05 .05",
        "(0.9,0.05,0.05)",
        "[0.9 0.05 0.05]",
        "tensor([0.9, 0.05, 0.05])",
        "tensor([[0.9000, 0.0500, 0.0500]], grad_fn=<SoftmaxBackward0>)",
        "array([0.9 , 0.05, 0.05], dtype=float32)",
        "[np.float64(0.9), np.float64(0.05), np.float64(0.05)]",
        "c(0.9, 0.05, 0.05)",
        "p = (0.9, 0.05, 0.05)",
        "90%, 5%, 5%",
        "90 % 5 % 5 %",
        "9/10 1/20 1/20",
        "0,9; 0,05; 0,05",
        "0,9\t0,05\t0,05",
        "0.9\t0.05\t0.05\n",
        "0.9\r\n0.05\r\n0.05\r\n",
        "9e-1\u00a05E-2\u00a05e-02",
        "０．９，０．０５，０．０５",
    ],
)
def test_what_people_paste_reads_as_clean_input(text):
    assert parsing.distribution(text) == ((0.9, 0.05, 0.05), None)


def test_thirds_zeros_and_tiny_values_are_exact():
    assert parsing.distribution("1/3 1/3 1/3") == ((1 / 3, 1 / 3, 1 / 3), None)
    assert parsing.distribution("1.000 0 0") == ((1, 0, 0), None)
    assert parsing.distribution(".7 .3 0") == ((0.7, 0.3, 0), None)
    assert parsing.distribution("1, 1e-20, 1e-300") == ((1, 1e-20, 1e-300), None)


def test_counts_are_rescaled_and_say_so():
    assert parsing.distribution("2 1 1") == ((0.5, 0.25, 0.25), 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-0.1, 0.6, 0.5", "negative"),
        ("−0.1, 0.6, 0.5", "negative"),
        ("0 0 0", "all three numbers are zero"),
        ("nan 1 1", "not a finite number"),
        ("1 inf 1", "not a finite number"),
        ("0.5, 0.5", "found 2"),
        ("1 2 3 4", "found 4"),
        ("0,9,0,05,0,05", "semicolons"),
        ("1,000 2,000 500", "thousands or decimals"),
        ("1.200; 300; 500,5", "thousands or decimals"),
        ("1.200 300 500", "thousands or decimals"),
        ("0.5,,0.5", "missing"),
        ("cat dog bird", "“cat” is not a number"),
        ("1/0 1 1", "divides by zero"),
        ("90% 5 5", "only some"),
        ("1e999999999 1 1", "out of range"),
        ("1 1e-400 0", "out of range"),
        ("", "empty"),
        ("1" * 301, "longer than 300"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(parsing.InputError, match=cause):
        parsing.distribution(text)


@pytest.mark.parametrize(
    "text", ["cat,dog,bird", " cat , dog , bird ", "cat dog bird", "['cat', 'dog', 'bird']"]
)
def test_names_as_people_list_them(text):
    assert parsing.names(text) == ("cat", "dog", "bird")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a,b", "found 2"), ("a,,b", "empty"), (f"a,b,{'c' * 25}", "24"), ("a,b,c\u202e", "control")],
)
def test_bad_names_are_refused(text, cause):
    with pytest.raises(parsing.InputError, match=cause):
        parsing.names(text)
