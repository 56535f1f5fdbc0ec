def pytest_configure(config):
    """A student's download has these tests, but no pyproject.toml."""
    config.addinivalue_line("markers", "slow: needs pymunk, or plays many games")
