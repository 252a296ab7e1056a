m, n, d = map(int, input().split())
rows = [input() for _ in range(m)]
first = int(rows[0].split()[0])
last = int(rows[-1].split()[-1])
print(m + n - 2 if last >= first + d else -1)
