n = int(input())
a = list(map(int, input().split()))
best = a[0]
for i in range(1, n):
    if a[i] > best:
        best = a[i]
print(best)
