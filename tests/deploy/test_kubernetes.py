"""The manifests, as kustomize builds them and as a real API server judges them. No pod is run."""

import re
import secrets
from copy import deepcopy

import pytest
import trustme
import yaml

from tests.deploy.programs import (
    REPOSITORY,
    compose_services,
    documented_secrets,
    output_of,
    running,
    wait_until_it_answers,
)
from tests.support.client import Client, ok
from trunkline_cli.stack.download import downloaded_programs
from trunkline_cli.stack.ports import free_port

pytestmark = pytest.mark.drill

PODS = "/api/v1/namespaces/trunkline/pods"


@pytest.fixture(scope="module")
def manifests():
    kustomize = downloaded_programs("kustomize", 5) / "kustomize"
    return list(yaml.safe_load_all(output_of(kustomize, "build", REPOSITORY / "deploy/kubernetes")))


@pytest.fixture(scope="module")
def pods(manifests):
    return {
        manifest["metadata"]["name"]: manifest["spec"]["template"]
        for manifest in manifests
        if "template" in manifest.get("spec", ())
    }


@pytest.fixture
def cluster(tmp_path):
    store, peers, port = f"http://127.0.0.1:{free_port()}", free_port(), free_port()
    token, key = secrets.token_hex(), tmp_path / "key.pem"
    (tmp_path / "tokens").write_text(f"{token},host,1,system:masters\n")
    trustme.CA().private_key_pem.write_to_path(key)
    with (
        running(
            downloaded_programs("etcd", 3) / "etcd",
            f"--data-dir={tmp_path}/etcd",
            f"--listen-client-urls={store}",
            f"--advertise-client-urls={store}",
            f"--listen-peer-urls=http://127.0.0.1:{peers}",
        ),
        running(
            downloaded_programs("kubernetes-server", "1.34") / "kube-apiserver",
            f"--etcd-servers={store}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",  # It would refuse a loopback address.
            f"--secure-port={port}",
            f"--cert-dir={tmp_path}",
            f"--token-auth-file={tmp_path}/tokens",
            "--service-cluster-ip-range=10.96.0.0/24",
            "--service-account-issuer=test",
            f"--service-account-key-file={key}",
            f"--service-account-signing-key-file={key}",
            "--disable-admission-plugins=ServiceAccount",  # No controller is here to make one.
        ) as process,
        Client(
            f"https://127.0.0.1:{port}",
            headers={"Authorization": f"Bearer {token}"},
            params={"fieldValidation": "Strict"},
        ) as client,
    ):
        wait_until_it_answers(process, client, "/readyz")
        yield client


def of_kind(manifests, kind):
    return [manifest for manifest in manifests if manifest["kind"] == kind]


def collection_of(cluster, manifest):
    version, namespace = manifest["apiVersion"], manifest["metadata"].get("namespace")
    group = f"/apis/{version}" if "/" in version else f"/api/{version}"
    name = of_kind(ok(cluster.get(group))["resources"], manifest["kind"])[0]["name"]
    return f"{group}/namespaces/{namespace}/{name}" if namespace else f"{group}/{name}"


def as_started(container, manifests, secret):
    """Its arguments and variables, as the kubelet works them out."""
    sources = {"trunkline": secret}
    sources |= {each["metadata"]["name"]: each["data"] for each in of_kind(manifests, "ConfigMap")}
    variables = {}

    def expanded(text):
        return re.sub(r"\$\((\w+)\)", lambda found: variables[found[1]], text)

    for source in container.get("envFrom", ()):
        (reference,) = source.values()
        variables |= sources[reference["name"]]
    for variable in container["env"]:
        if reference := variable.get("valueFrom", {}).get("secretKeyRef"):
            variables[variable["name"]] = sources[reference["name"]][reference["key"]]
        else:
            variables[variable["name"]] = expanded(variable["value"])
    return list(map(expanded, container["args"])), variables


def test_the_api_server_accepts_everything_at_the_restricted_level(cluster, manifests, pods):
    for manifest in manifests:
        reply = cluster.post(collection_of(cluster, manifest), json=manifest)
        ok(reply, 201)
        assert "Warning" not in reply.headers

    # The level is enforced only on pods, so make them as the controllers would.
    made = deepcopy(pods)
    for stateful in of_kind(manifests, "StatefulSet"):
        made[stateful["metadata"]["name"]]["spec"]["volumes"] += [
            {"name": claim["metadata"]["name"], "persistentVolumeClaim": {"claimName": "any"}}
            for claim in stateful["spec"]["volumeClaimTemplates"]
        ]
    for name, pod in made.items():
        ok(cluster.post(PODS, json=pod | {"metadata": {"name": name}}), 201)

    for change, status in [({"hostPID": True}, 403), ({"misspelt": True}, 400)]:
        spoilt = {"metadata": {"name": "spoilt"}, "spec": made["api"]["spec"] | change}
        ok(cluster.post(PODS, json=spoilt), status)


def test_pods_run_what_compose_runs(manifests, pods, tmp_path):
    secret = documented_secrets(tmp_path)
    (host,) = (rule["host"] for rule in of_kind(manifests, "Ingress")[0]["spec"]["rules"])
    services = compose_services(secret | {"DOMAIN": host})
    assert pods.keys() == services.keys() - {"proxy", "migrate"}
    for name, pod in pods.items():
        service, (main,) = services[name], pod["spec"]["containers"]
        pairs = [(main, service)]
        if "build" in service:
            pairs.append((*pod["spec"]["initContainers"], services["migrate"]))
        else:
            assert main["image"] == service["image"]
        for container, twin in pairs:
            arguments, variables = as_started(container, manifests, secret)
            assert arguments == twin["command"]
            assert {k: v for k, v in twin["environment"].items() if v}.items() <= variables.items()

        check, probe = service["healthcheck"]["test"], main.get("readinessProbe")
        if name == "api":
            assert f":{main['ports'][0]['containerPort']}{probe['httpGet']['path']}'" in check[-1]
        else:
            assert (probe or main["livenessProbe"])["exec"]["command"] == check[1:]
        writable = [volume["target"] for volume in service.get("volumes", ())]
        writable += [folder.partition(":")[0] for folder in service.get("tmpfs", ())]
        assert set(writable) <= {mount["mountPath"] for mount in main["volumeMounts"]}


def test_each_service_leads_to_the_pod_of_its_name(manifests, pods):
    for service in of_kind(manifests, "Service"):
        selector = service["spec"]["selector"].items()
        chosen = [
            name for name, pod in pods.items() if selector <= pod["metadata"]["labels"].items()
        ]
        assert chosen == [service["metadata"]["name"]]
