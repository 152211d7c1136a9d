from prometheus_client.parser import text_string_to_metric_families

TOKEN = "a-token-for-the-tests"


def scrape(client, token=TOKEN):
    """Each value by its name, or by its name and its labels' values."""
    reply = client.get("/metrics", headers={"Authorization": f"Bearer {token}"})
    assert reply.status_code == 200, reply.text
    return {
        (sample.name, *sample.labels.values()) if sample.labels else sample.name: sample.value
        for family in text_string_to_metric_families(reply.text)
        for sample in family.samples
    }
