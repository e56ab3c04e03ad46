FROM python:3.13-slim
# pg_dump and pg_restore, for `backup` and `restore`.
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements-dev.txt "/source[postgres,redis]" \
    && useradd house && install -d -o house /data
USER house
WORKDIR /data
ENV HOUSE_RULES_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health/')"]
CMD ["house-rules", "serve"]
