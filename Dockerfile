FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
# requirements.lock gives the versions; the development tools in it are not installed.
RUN uv venv /opt/stepmark \
    && uv pip install --no-cache --compile-bytecode --python /opt/stepmark --constraints requirements.lock ".[heic]"

FROM python:3.11-slim-bookworm
RUN useradd --system --uid 10001 --home-dir /data stepmark && install -d -o stepmark -m 700 /data
COPY --from=build /opt/stepmark /opt/stepmark
ENV PATH=/opt/stepmark/bin:$PATH STEPMARK_HOME=/data PYTHONUNBUFFERED=1
USER stepmark
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m --timeout=20s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health/?check=database')"]
ENTRYPOINT ["stepmark"]
CMD ["serve", "--host", "0.0.0.0"]
