from llmgateway.models.endpoints import Endpoint, LanguageModel, RoleModel
from llmgateway.models.trace import Trace

__all__ = ["Endpoint", "LanguageModel", "RoleModel", "Trace"]
