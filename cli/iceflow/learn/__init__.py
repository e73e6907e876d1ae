"""Ice Flow as a PettingZoo environment. It needs the extra `iceflow[learn]`."""

from iceflow.learn.environment import IceflowEnv, env

__all__ = ["IceflowEnv", "env"]
