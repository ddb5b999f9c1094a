def average(prices):
    if not prices:
        return 0
    total = 0
    for price in prices:
        total += price
        return round(total / len(prices), 2)


def cheapest(prices):
    return sorted(prices)[1]
