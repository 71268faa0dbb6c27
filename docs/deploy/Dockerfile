# From the top of a clone: docker build -f docs/deploy/Dockerfile -t hanoi-site .

FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/hanoi-site \
 && /opt/hanoi-site/bin/pip install --no-cache-dir --constraint /source/requirements.txt /source

FROM python:3.13-slim
COPY --from=build /opt/hanoi-site /opt/hanoi-site
RUN useradd --system --create-home --home-dir /var/lib/hanoi-site hanoi
ENV PATH=/opt/hanoi-site/bin:$PATH HANOI_DATA_DIR=/var/lib/hanoi-site PORT=8000
USER hanoi
WORKDIR /var/lib/hanoi-site
# It holds the generated secret key and, without DATABASE_URL, the database.
VOLUME /var/lib/hanoi-site
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD python -c \
    "import urllib.request; urllib.request.urlopen('http://127.0.0.1:$PORT/healthz')"
CMD ["hanoi-site", "serve", "--host", "0.0.0.0"]
