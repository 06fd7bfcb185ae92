import pytest

from components.model import names, parsing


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
        "[\n\t0.9,\n\t0.05,\n\t0.05\n]",
        '{\n\t"p": [\n\t\t0.9,\n\t\t0.05,\n\t\t0.05\n\t]\n}',
        "[\t\t0.9,\t\t0.05,\t\t0.05\t]",
        "[1] 0.90 0.05 0.05",
        "## [1] 0.90 0.05 0.05",
        "p <- c(0.9, 0.05, 0.05)",
        "0.9,0.05,0.05\n,,\n",
        "| 0.9 | 0.05 | 0.05 |",
        "out = torch.tensor([0.9, 0.05, 0.05], device='cuda:0');",
        "<tf.Tensor: shape=(3,), dtype=float32, numpy=array([0.9, 0.05, 0.05], dtype=float32)>",
    ],
)
def test_what_people_paste_reads_as_clean_input(text):
    assert parsing.distribution(text) == ((0.9, 0.05, 0.05), None, False)


def test_thirds_zeros_and_tiny_values_are_exact():
    assert parsing.distribution("1/3 1/3 1/3") == ((1 / 3, 1 / 3, 1 / 3), None, False)
    assert parsing.distribution("1.000 0 0") == ((1, 0, 0), None, False)
    assert parsing.distribution(".7 .3 0") == ((0.7, 0.3, 0), None, False)
    assert parsing.distribution("1, 1e-20, 1e-300") == ((1, 1e-20, 1e-300), None, False)


def test_counts_are_rescaled_and_say_so():
    assert parsing.distribution("2 1 1") == ((0.5, 0.25, 0.25), 4, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-0.1, 0.6, 0.5", "negative"),
        ("−0.1, 0.6, 0.5", "negative"),
        ("0 0 0", "all the numbers are zero"),
        ("nan 1 1", "not a finite number"),
        ("1 inf 1", "not a finite number"),
        ("0.5", "found 1"),
        ("0,7", "not clear how many"),
        ("1,000", "not clear how many"),
        ("1,2 3", "not clear how many"),
        ("\t0.7\t0.3", "missing"),
        ("0.7\t\t0.3", "missing"),
        ("0.7\r\n\r\n0.3", "missing"),
        ("| 0.7 | | 0.3 |", "missing"),
        ("logits = [2, 1, 0]", "“logits” may not hold probabilities"),
        ("logits = [0.5, 0.3, 0.2]", "“logits” may not hold probabilities"),
        ("out = tensor([2, 1, 0])", "“out” may not hold probabilities"),
        ("np.exp([2, 1, 0])", "the function “exp”"),
        ("F.log_softmax([2, 1, 0], dim=0)", "the function “log_softmax”"),
        ("array(np.log([2, 1, 1]))", "the function “log”"),
        ("tensor([2, 1, 0], dtype=float).exp()", "not a number"),
        ("softmax([2, 1, 0], temperature=2)", "only a list of logits"),
        ("softmax([2, 1, 0], 2)", "only a list of logits"),
        ("softmax([2, 1, 0] / 2)", "only a list of logits"),
        ("softmax(1000, 0, 0)", "below 1e-300"),
        ("softmax(-inf, -inf, -inf)", "must be finite"),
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
    "text", ["0.7, 0.3", "0.7,0.3", "0,7 0,3", "0,7; 0,3", "0,7, 0,3", "[.7 .3]", "70% 30%"]
)
def test_two_numbers_leave_the_third_outcome_at_zero(text):
    assert parsing.distribution(text) == ((0.7, 0.3, 0), None, True)


def test_two_whole_numbers_are_not_one_decimal():
    assert parsing.distribution("0,1") == ((0, 1, 0), None, True)
    assert parsing.distribution("7,3") == ((0.7, 0.3, 0), 10, True)


@pytest.mark.parametrize(
    "text",
    [
        "softmax(2,1,0)",
        "softmax(0, -1, -2)",
        "torch.softmax([2,1,0], dim=0)",
        "torch.softmax([2,1,0], 0)",
        "q = F.softmax(torch.tensor([2., 1., 0.]), dim=-1)",
        "scipy.special.softmax(np.array([2, 1, 0]), axis=0)",
        "torch.tensor([2., 1., 0.]).softmax(dim=0)",
    ],
)
def test_softmax_is_worked_out(text):
    typed = parsing.distribution(text)
    assert typed.distribution == pytest.approx((0.665241, 0.244728, 0.090031), abs=1e-6)
    assert typed.rescaled_from is None


def test_a_logit_of_minus_infinity_is_a_zero():
    assert parsing.distribution("softmax(3, -inf, 3)").distribution == (0.5, 0, 0.5)


@pytest.mark.parametrize(
    "text", ["10000", "10,000", "10.000", "10 000", "10_000", "1e4", "10000.0"]
)
def test_a_whole_number_may_have_its_thousands_marked(text):
    assert parsing.whole_number(text, 1, 10_000) == 10_000


@pytest.mark.parametrize(
    "text",
    [
        "cat,dog,bird",
        " cat , dog , bird ",
        "cat dog bird",
        "['cat', 'dog', 'bird']",
        "[cat,dog,bird]",
        "[cat, dog, bird]",
        '"cat", "dog", "bird"',
        "“cat”, “dog”, “bird”",
        '"cat, dog, bird"',
        'c("cat","dog","bird")',
        '[1] "cat"  "dog"  "bird"',
        "['cat' 'dog' 'bird']",
        "classes = ('cat', \"dog\", 'bird',)",
        "array(['cat', 'dog', 'bird'], dtype='<U4')",
        "| cat | dog | bird |",
    ],
)
def test_names_as_people_list_them(text):
    assert names.from_field(text) == ("cat", "dog", "bird")


@pytest.mark.parametrize(
    "text", ["[CLS], [SEP], [PAD]", "f(x), g(x), h(x)", "x=1, x=2, x=3", "'em, it's, dogs'"]
)
def test_brackets_and_quotes_that_belong_to_a_name_stay(text):
    assert names.from_field(text) == tuple(text.split(", "))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a,b", "found 2"), ("a,,b", "empty"), (f"a,b,{'c' * 25}", "24"), ("a,b,c\u202e", "control")],
)
def test_bad_names_are_refused(text, cause):
    with pytest.raises(parsing.InputError, match=cause):
        names.from_field(text)
