// For Themis's evaluator C7: compares word by word, and numbers within an absolute or relative error.
#include <algorithm>
#include <cctype>
#include <cfloat>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

const long double ALLOWED = @ERROR@L;
const bool IGNORES_CASE = @CASE@;

string folder() {
    string line;
    getline(cin, line);
    return line.substr(0, line.find('\r'));
}

vector<string> words(const string &path) {
    ifstream file(path.c_str(), ios::binary);
    char mark[3] = {};
    if (!file.read(mark, 3) || string(mark, 3) != "\xef\xbb\xbf") file.clear(), file.seekg(0);
    vector<string> found;
    for (string word; file >> word; found.push_back(word))
        for (size_t at = 0; IGNORES_CASE && at < word.size(); at++)
            word[at] = tolower((unsigned char) word[at]);
    return found;
}

bool is_number(const string &word, long double &value) {
    istringstream stream(word);
    return word.find_first_not_of("0123456789+-.eE") == string::npos && stream >> value && stream.eof();
}

bool matches(const string &word, const string &right) {
    long double found, wanted;
    if (word == right) return true;
    if (!is_number(word, found) || !is_number(right, wanted)) return false;
    // The second term keeps a number that is just on the limit inside it.
    long double scale = max(fabsl(wanted), 1.0L);
    return fabsl(found - wanted) <= ALLOWED * scale + 8 * LDBL_EPSILON * scale;
}

int main() {
    string test = folder(), work = folder();
    vector<string> answer = words(test + "@OUTPUT@"), output = words(work + "@OUTPUT@");
    bool is_right = output.size() == answer.size() && equal(output.begin(), output.end(), answer.begin(), matches);
    cout << (is_right ? "1.0" : "0.0") << endl;
}
