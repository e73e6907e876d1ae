"""The guide: a few really different whole turns, for a person to choose among."""

from iceflow_server.bots.guide.ideas import DEEDS, IDEAS
from iceflow_server.bots.guide.offers import suggestions

__all__ = ["DEEDS", "IDEAS", "suggestions"]
