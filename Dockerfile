FROM python:3.11-slim
ENV PYTHONUNBUFFERED=1
WORKDIR /app

# With FriBiDi, pictures can show Arabic and Hebrew names.
RUN apt-get update && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt \
    && useradd --uid 1000 poker \
    && install -d -o poker data

COPY scoring scoring
COPY bot bot
RUN python -m compileall -q bot scoring

USER poker
CMD ["python", "-m", "bot"]
