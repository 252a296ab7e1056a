n = int(input())
a = list(map(int, input().split()))
best = 0
for i in range(n):
    if a[i] > best:
        best = a[i]
print(best)
