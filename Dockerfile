FROM python:3.14-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/dungeonlog \
    && /opt/dungeonlog/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.14-slim
COPY --from=build /opt/dungeonlog /opt/dungeonlog
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
ENV PATH=/opt/dungeonlog/bin:$PATH \
    DUNGEONLOG_HOST=0.0.0.0 \
    DUNGEONLOG_PORT=8000 \
    DUNGEONLOG_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['DUNGEONLOG_PORT'])); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["dungeonlog"]
CMD ["serve"]
