"""Real servers, each on loopback and in a folder of its own. `start` returns at once; `wait` until it is usable."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import boto3
import psycopg
import pytest
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from tests.rig.processes import ROOT, Process, clean_environment, free_port, is_listening

PASSWORD = "not-for-the-logs"


class NotInstalled(Exception):
    pass


@contextmanager
def needing_servers():
    """A missing server skips a test, except where REQUIRE_SERVERS is set, as it is in CI."""
    try:
        yield
    except NotInstalled as missing:
        if os.environ.get("REQUIRE_SERVERS"):
            raise
        pytest.skip(str(missing))


def find_program(name, *folders):
    if found := shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]])):
        return Path(found)
    raise NotInstalled(f"{name} is not installed; .ci/install-servers installs it")


class Server:
    process: Process
    port: int

    def start(self):
        self.process.start()
        return self

    def wait(self):
        self.process.wait_until(self.is_ready, type(self).__name__)
        return self

    def is_ready(self):
        return is_listening(self.port)

    def stop(self):
        self.process.kill_all()


class Redis(Server):
    """Keeps nothing on disk, so it comes back empty."""

    def __init__(self, folder):
        self.port = free_port()
        options = ["--bind", "127.0.0.1", "--port", self.port, "--save", "", "--dir", folder, "--requirepass", PASSWORD]
        self.process = Process([find_program("redis-server"), *options], folder / "redis.log")
        self.settings = {"KEYWRIGHT_BROKER_URL": f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"}


class RabbitMQ(Server):
    """Loses its data when stopped, so it comes back empty."""

    def __init__(self, folder):
        program = find_program("rabbitmq-server", "/usr/lib/rabbitmq/bin")
        self.port, names_port = free_port(), free_port()
        self._data = folder / "rabbitmq"
        environment = clean_environment() | {
            "HOME": str(folder),
            "ERL_EPMD_ADDRESS": "127.0.0.1",
            "ERL_EPMD_PORT": str(names_port),
            "RABBITMQ_NODENAME": "keywright@localhost",
            "RABBITMQ_NODE_IP_ADDRESS": "127.0.0.1",
            "RABBITMQ_NODE_PORT": str(self.port),
            "RABBITMQ_DIST_PORT": str(free_port()),
            "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}",
            "RABBITMQ_MNESIA_BASE": str(self._data),
            "RABBITMQ_LOG_BASE": str(folder),
            "RABBITMQ_LOGS": "-",
            "RABBITMQ_CONF_ENV_FILE": str(folder / "none"),
            "RABBITMQ_CONFIG_FILE": str(folder / "none"),
            "RABBITMQ_ENABLED_PLUGINS_FILE": str(folder / "no-plugins"),
        }
        self._names = Process([find_program("epmd")], folder / "epmd.log", environment)
        self._names_port = names_port
        self.process = Process([program], folder / "rabbitmq.log", environment, cwd=folder)
        self.settings = {"KEYWRIGHT_BROKER_URL": f"amqp://guest:guest@127.0.0.1:{self.port}//"}

    def start(self):
        self._names.start().wait_until(lambda: is_listening(self._names_port), "epmd")
        return super().start()

    def stop(self):
        super().stop()
        self._names.kill_all()
        shutil.rmtree(self._data, ignore_errors=True)


class PostgreSQL(Server):
    def __init__(self, folder):
        programs = find_program("initdb", *Path("/usr/lib/postgresql").glob("*/bin")).parent
        self.port, data = free_port(), folder / "postgresql"
        data.mkdir()
        owner = {"cwd": data}
        if os.geteuid() == 0:  # which PostgreSQL refuses to run as
            owner["user"] = "nobody"
            shutil.chown(data, "nobody")
            folder.chmod(0o711)
        options = ["-U", "keywright", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([programs / "initdb", "-D", data, *options], check=True, capture_output=True, **owner)
        options = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        self.process = Process([programs / "postgres", "-D", data, *options], folder / "postgresql.log", **owner)
        self._address = f"postgresql://keywright:{PASSWORD}@127.0.0.1:{self.port}"

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(f"{self._address}/postgres"):
            return True
        return False

    def stop(self):
        if self.process.family():
            self.process.end(signal.SIGQUIT)  # no checkpoint, so it comes back as from a crash

    def new_database(self, name):
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self._address}/{name}"


class SeaweedFS(Server):
    """An S3 server."""

    BUCKET = "keywright"

    def __init__(self, folder):
        program = find_program("weed", ROOT / "build/seaweedfs/bin")
        self.port, data, users = free_port(), folder / "seaweedfs", folder / "s3-users.json"
        data.mkdir()
        keys = {"accessKey": "keywright", "secretKey": PASSWORD}
        users.write_text(json.dumps({"identities": [{"name": "test", "credentials": [keys], "actions": ["Admin"]}]}))
        ports = {f"{part}.port{kind}": free_port() for part in ("master", "volume", "filer") for kind in ("", ".grpc")}
        options = ports | {
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "master.telemetry": "false",
            "master.volumeSizeLimitMB": 1024,
            "master.electionTimeout": "1s",
            "volume.max": 32,
            "volume.minFreeSpace": "50MiB",
            "volume.preStopSeconds": 0,
            "dir": data,
            "filer.localSocket": data / "filer.sock",
            "s3": "true",
            "s3.config": users,
            "s3.localSocket": data / "s3.sock",
            "s3.port": self.port,
            "s3.port.grpc": free_port(),
            "s3.port.iceberg": 0,
        }
        flags = [f"-{name}={value}" for name, value in options.items()]
        self.process = Process([program, "server", *flags], folder / "seaweedfs.log", cwd=data)
        endpoint = f"http://127.0.0.1:{self.port}"
        self.settings = {
            "AWS_ENDPOINT_URL": endpoint,
            "AWS_ACCESS_KEY_ID": "keywright",
            "AWS_SECRET_ACCESS_KEY": PASSWORD,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        config = Config(retries={"total_max_attempts": 1}, request_checksum_calculation="when_required", proxies={})
        session = boto3.Session("keywright", PASSWORD, region_name="us-east-1")
        self.client = session.client("s3", endpoint_url=endpoint, config=config)

    def is_ready(self):
        with suppress(BotoCoreError, ClientError):
            if not self.client.list_buckets()["Buckets"]:
                self.client.create_bucket(Bucket=self.BUCKET)
            return bool(self.client.put_object(Bucket=self.BUCKET, Key="ready", Body=b"ready"))
        return False

    def read(self, url):
        key = url.removeprefix(f"s3://{self.BUCKET}/")
        return self.client.get_object(Bucket=self.BUCKET, Key=key)["Body"].read()

    def keys(self, prefix):
        return [
            item["Key"] for item in self.client.list_objects_v2(Bucket=self.BUCKET, Prefix=prefix).get("Contents", ())
        ]


class RayHead(Server):
    def __init__(self, folder, environment):
        self.port = free_port()
        self.settings = {
            "KEYWRIGHT_RAY_ADDRESS": f"127.0.0.1:{self.port}",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": PASSWORD,
        }
        environment = environment | self.settings | {"RAY_GCS_SERVER_PORT": str(self.port)}
        self.process = Process([sys.executable, "-m", "tests.rig.ray_head"], folder / "ray.log", environment)

    def start(self):
        self.process.log.write_text("")
        return super().start()

    def is_ready(self):
        return "head ready" in self.process.output()
