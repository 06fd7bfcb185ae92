import gzip
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.model import link
from components.model.view import SECTIONS
from metrics import DISTANCES

from ..examples import points
from ..servers import call

CALLBACK = "/_dash-update-component"


def ask(client, *arguments, **edits):
    return client.post(CALLBACK, json=call(*arguments, **edits)).json["response"]["reply"]["data"]


def redrawn(reply):
    return {name for name in reply["updates"] if name.endswith("-field")}


def test_only_fields_that_changed_are_redrawn(client):
    assert redrawn(ask(client, p=".2,.3,.5")) == {"middle-field", "right-field"}
    assert redrawn(ask(client, swap="1")) == {"middle-field"}
    assert redrawn(ask(client, q=".2,.3,.5")) == set()
    assert redrawn(ask(client, hover=".2,.3,.5")) == set()


def test_hovering_reads_values_but_leaves_the_link(client):
    reply = ask(client, "unit=bits", hover=".5,.25,.25")
    assert reply["link"] == "unit=bits"
    assert reply["updates"]["middle-at-hover"]["html"] == "1.100"


@pytest.mark.parametrize("encoding", ["br", "gzip"])
@pytest.mark.parametrize("p", [".34,.33,.33", ".123,.456,.421", ".9,.06,.04"])
def test_a_change_of_p_is_small(client, encoding, p):
    reply = client.post(CALLBACK, json=call(p=p), headers={"Accept-Encoding": encoding})
    assert reply.content_encoding == encoding
    assert len(reply.data) < 15_000


def test_a_refused_edit_keeps_the_view(client):
    reply = ask(client, "p=0.2,0.3,0.5", p="1 2", swap="1")
    assert (reply["link"], reply["refused"]) == ("p=0.2,0.3,0.5&swap=1", ["p"])


@given(
    st.fixed_dictionaries(
        {
            "p": points,
            "q": points,
            "swap": st.sampled_from("01"),
            "middle": st.sampled_from(list(DISTANCES)),
            "right": st.sampled_from(list(DISTANCES)),
            "data": st.sampled_from(["exact", "sampled", "finite"]),
            "model": st.sampled_from(["logits", "energy"]),
            "energies": st.sampled_from(["0,1,2", "5,5,5", "-100,0,100", "0,1e-300,0"]),
            "rate": st.sampled_from(["0.001", "1", "100"]),
            "steps": st.sampled_from(["1", "2", "30"]),
        }
    )
)
def test_every_view_draws_with_no_nan(client, edits):
    reply = ask(client, show=",".join(SECTIONS), **edits)
    assert link.parse_strictly(reply["link"]).show == set(SECTIONS)
    assert not re.search(
        r"\b(nan|inf|null)\b", " ".join(u.get("html", "") for u in reply["updates"].values())
    )


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[]",
        "null",
        "{}",
        "[" * 20_000,
        '{"streamDownlink": {}}',
        json.dumps(call() | {"output": "other.data"}),
        json.dumps(call() | {"inputs": []}),
        json.dumps(call(p=[0.2, 0.3, 0.5])),
        json.dumps(call(p=float("nan"))),
        json.dumps(call(steps=10**400)),
        json.dumps(call(labels="\ud800,b,c")),
        json.dumps(call("x" * 4001)),
    ],
    ids=lambda body: body[:12],
)
def test_a_body_of_the_wrong_shape_is_refused(client, body):
    reply = client.post(CALLBACK, data=body, content_type="application/json")
    assert (reply.status_code, reply.mimetype) == (400, "text/plain")


def test_large_and_compressed_bodies_are_refused(client):
    assert client.post(CALLBACK, json=call(p="1" * 40_000)).status_code == 413
    body = gzip.compress(json.dumps(call()).encode())
    headers = {"Content-Encoding": "gzip", "Content-Type": "application/json"}
    assert client.post(CALLBACK, data=body, headers=headers).status_code == 415
