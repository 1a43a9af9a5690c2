"""An input that is in S3."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from botocore.exceptions import BotoCoreError, ClientError, ParamValidationError

from keywright.scheduler.job_request import TooLarge
from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable
from keywright.shared.storage import s3_client


@contextmanager
def downloaded(bucket: str, key: str, max_bytes: int) -> Iterator[Path]:
    """A temporary copy of the object, with its extension."""
    uri = f"s3://{bucket}/{key}"
    with TemporaryDirectory(prefix="keywright-") as folder:
        path = Path(folder, "input" + Path(key).suffix)
        try:
            reply = s3_client().get_object(Bucket=bucket, Key=key)
            with closing(reply["Body"]) as body, path.open("wb") as file:
                if reply["ContentLength"] > max_bytes:
                    raise TooLarge(f"{uri} is over the limit of {max_bytes:,} bytes. Split it into several jobs.")
                file.writelines(body.iter_chunks(2**20))
        except ParamValidationError:
            raise Refused(f"{uri} is not a valid S3 URI.") from None
        except (BotoCoreError, ClientError) as error:
            if isinstance(error, ClientError) and error.response["ResponseMetadata"]["HTTPStatusCode"] < 500:
                cause = error.response["Error"]["Code"]
                raise Refused(f"Cannot read {uri}: {cause}. Check its name, and the service's access to it.") from None
            raise Unavailable(f"S3 cannot be used: {error}") from error
        yield path
