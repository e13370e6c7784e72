FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN UV_NO_CACHE=1 ./scripts/install /opt/stepmark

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
