from fastapi import APIRouter, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from keywright.scheduler.api import schemas
from keywright.scheduler.api.bodies import receive_json
from keywright.scheduler.model_list import Model, ModelList, Promotion, describe_models, promote_model
from keywright.shared.errors import Refused
from keywright.shared.registry import NoSuchModel, Registry


def model_routes(registry: Registry) -> APIRouter:
    router = APIRouter(prefix="/v1/models", tags=["models"])
    promotion = schemas.content({"application/json": Promotion})

    @router.get("")
    def models() -> ModelList:
        """The prompt models and discriminators that a job can name."""
        return ModelList(models=describe_models(registry))

    @router.post("/{name}/promote", openapi_extra={"requestBody": {"required": True, "content": promotion}})
    async def promote(request: Request, name: str) -> Model:
        """Make the name stand for this version, later or earlier. Jobs already submitted keep theirs."""
        try:
            version = Promotion.model_validate(await receive_json(request), strict=True).version
        except ValidationError:
            raise Refused('A promotion names a version, as in {"version": 2}.') from None
        try:
            return await run_in_threadpool(promote_model, registry, name, version)
        except NoSuchModel as absent:
            raise HTTPException(404, str(absent)) from None

    return router
