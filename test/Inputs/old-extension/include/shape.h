#define THREADS 64
