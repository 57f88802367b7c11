FROM python:3.13-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --no-deps . && useradd --system straightface && install -d -o straightface /data

USER straightface
VOLUME /data
# A container does not know the address at which phones find its host. Give it as STRAIGHTFACE_PUBLIC_URL.
ENV STRAIGHTFACE_DATABASE=/data/straightface.db STRAIGHTFACE_NO_OPEN=1 STRAIGHTFACE_PORT=8000
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:${STRAIGHTFACE_PORT}/healthz', timeout=3)"
ENTRYPOINT ["straightface"]
