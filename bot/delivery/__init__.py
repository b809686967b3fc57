"""Getting words to Discord: replies, the sender of the outbox, the tracker."""
