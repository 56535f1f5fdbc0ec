def divide(top, bottom):
    return top / bottom
