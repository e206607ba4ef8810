"""Workers: a `Job` goes in and a `Result` comes out, in this process, a pool or a Dask cluster."""
