# From the repository's root: docker build -f deploy/Dockerfile -t firstfault .
FROM python:3.11-slim-bookworm

ENV PATH=/app/.venv/bin:$PATH \
    PIP_NO_CACHE_DIR=1 \
    HF_HOME=/app/model \
    FIRSTFAULT_CACHE_DIR=/app/cache \
    FIRSTFAULT_DATA_DIR=/data

WORKDIR /app
COPY . .
RUN sh deploy/setup.sh --no-dev --no-example

# The model and the index are baked in, and only read from here on, by any user.
# The cache is written private, but here it holds only the built-in cases.
# A chmod of everything would copy the whole of .venv into this layer.
RUN firstfault kb index \
    && python -m compileall -q bot indexer kb \
    && find /app ! -type l ! -perm -o=r -exec chmod a+rX {} +
ENV HF_HUB_OFFLINE=1

RUN useradd --uid 10001 --user-group --no-create-home firstfault \
    && install -d -o 10001 -g 10001 /data
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=120s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["firstfault"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
