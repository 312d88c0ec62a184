about: 18:00+08:00 is nine seconds earlier.
expect:
  first_fault:
    rank: 9
