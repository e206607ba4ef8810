"""`delvepress serve`: requests go in, and pages come out, made with the Python API.

`server` listens, `guards` refuses, and `pages/` answers. All that rolls or renders is in `tasks`,
and runs in `workers`. The templates and static files here are no part of a user's templates.
"""
