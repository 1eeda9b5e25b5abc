"""Rolls out a group of episodes of one task, and prints them as chat-format JSONL with rewards.

    CASELOG_CONTROL_TOKEN=choose-one caselog serve --store memory &
    CASELOG_CONTROL_TOKEN=choose-one python3 examples/train.py http://127.0.0.1:8100/api
"""

import json
import os
import re
import sys
import urllib.request

API, TOKEN = sys.argv[1], os.environ["CASELOG_CONTROL_TOKEN"]
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def request(method, path, body=None):
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    data = json.dumps(body or {}).encode()
    with opener.open(urllib.request.Request(API + path, data, headers, method=method)) as response:
        return json.load(response)


def policy(messages, urgency):
    """Stands in for your model, which would be given the messages and tools, and return an assistant message."""
    case = {"case_id": re.search(r"CASE-\w+", messages[1]["content"]).group()}
    results = [json.loads(message["content"]) for message in messages if message["role"] == "tool"]
    if len(results) == 0:
        return {"tool": "triage.calculate_sla", "args": {**case, "urgency_level": urgency}}
    if len(results) == 1:
        triage = {"urgency_level": urgency, "sla_deadline": results[0]["sla_deadline"], "disposition": "nurse_review"}
        return {"tool": "triage.set_disposition", "args": {**case, **triage}}
    return {"done": True}


live = {}
for urgency in ["routine", "urgent", "stat"]:
    start = request("POST", "/episodes", {"task": "um-triage"})
    live[start["episode"]] = (start["observation"]["messages"], urgency)

while live:
    steps = [{"episode": episode, "action": policy(*state)} for episode, state in live.items()]
    for sent, step in zip(steps, request("POST", "/steps", {"steps": steps})):
        episode = sent["episode"]
        live[episode][0].extend(step["observation"]["messages"])
        if step["terminated"] or step["truncated"]:
            for record in request("GET", f"/episodes/{episode}/chat"):
                print(json.dumps(record))
            request("DELETE", f"/episodes/{episode}")
            del live[episode]
