"""What the site should never do."""


class Fault(Exception):
    pass


class ConsoleError(Fault):
    pass


class Stuck(Fault):
    pass


class Lost(Fault):
    pass


class Unearned(Fault):
    pass
