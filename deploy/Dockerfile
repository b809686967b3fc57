# From the checkout's root: docker build -f deploy/Dockerfile -t escarmouche .
FROM python:3.11-slim

COPY pyproject.toml requirements.lock README.md /source/
COPY bot /source/bot
COPY rules /source/rules
COPY migrations /source/migrations
RUN pip install --no-cache-dir --constraint /source/requirements.lock "/source[postgres]" \
    && useradd --system --home-dir /data escarmouche \
    && install --directory --owner escarmouche --mode 700 /data

USER escarmouche
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:////data/escarmouche.sqlite3
ENTRYPOINT ["escarmouche"]
CMD ["run"]
